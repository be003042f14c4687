# ZeRO-3 on several machines.
# On each, pass its --machine_rank and the first one's --main_process_ip.
distributed_type: DEEPSPEED
num_machines: 2
num_processes: 2  # on all the machines together
machine_rank: 0
main_process_ip: 127.0.0.1
main_process_port: 29500
deepspeed_config:
  deepspeed_config_file: trainer_configs/deepspeed/zero3.json
  zero3_init_flag: false
  deepspeed_multinode_launcher: standard
