# DDP on several machines.
# On each, pass its --machine_rank and the first one's --main_process_ip.
distributed_type: MULTI_GPU
num_machines: 2
num_processes: 2  # on all the machines together
machine_rank: 0
main_process_ip: 127.0.0.1
main_process_port: 29500
