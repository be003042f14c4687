# Each GPU holds the whole model and trains on its part of a batch.
# For more than two GPUs, pass --num_processes.
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 2
main_process_port: 0  # any that is free
