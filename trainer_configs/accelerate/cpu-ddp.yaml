# DDP on two CPU processes. accelerate's MULTI_CPU would start only one, unless under mpirun.
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
main_process_port: 0  # any that is free
gpu_ids: "-1,-1"  # hides every GPU
