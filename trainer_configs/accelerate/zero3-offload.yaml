# ZeRO-3, with the optimizer's state and the weights in the host's memory.
# For more than two GPUs, pass --num_processes.
distributed_type: DEEPSPEED
num_machines: 1
num_processes: 2
main_process_port: 0  # any that is free
deepspeed_config:
  deepspeed_config_file: trainer_configs/deepspeed/zero3-offload.json
  zero3_init_flag: false
