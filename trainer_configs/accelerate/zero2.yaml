# ZeRO-2 splits the optimizer's state and the gradients over the GPUs.
# For more than two GPUs, pass --num_processes.
distributed_type: DEEPSPEED
num_machines: 1
num_processes: 2
main_process_port: 0  # any that is free
deepspeed_config:
  deepspeed_config_file: trainer_configs/deepspeed/zero2.json
  zero3_init_flag: false
