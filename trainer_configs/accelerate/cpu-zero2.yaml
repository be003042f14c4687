# ZeRO-2 on two CPU processes.
distributed_type: DEEPSPEED
num_machines: 1
num_processes: 2
main_process_port: 0  # any that is free
gpu_ids: "-1,-1"  # hides every GPU
deepspeed_config:
  deepspeed_config_file: trainer_configs/deepspeed/zero2.json
  zero3_init_flag: false
