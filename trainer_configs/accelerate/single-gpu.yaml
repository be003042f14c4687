# One process on one GPU, as without a launcher.
distributed_type: "NO"
num_machines: 1
num_processes: 1
