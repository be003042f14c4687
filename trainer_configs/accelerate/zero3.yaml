# ZeRO-3 splits the optimizer's state, the gradients and the weights over the GPUs.
# For more than two GPUs, pass --num_processes.
distributed_type: DEEPSPEED
num_machines: 1
num_processes: 2
main_process_port: 0  # any that is free
deepspeed_config:
  deepspeed_config_file: trainer_configs/deepspeed/zero3.json
  zero3_init_flag: false
