# BREAK's cloze format, made to work with little data on a CPU.
model: google-t5/t5-small
state_format: cloze
substitute_values: true
learning_rate: 7e-4
warmup_steps: 0.05
train_turns: 8000
max_validations: 5
per_device_train_batch_size: 16
dropout: 0
num_beams: 10

reranker_model: sentence-transformers/all-MiniLM-L6-v2
reranker_loss: listwise
reranker_highlight_values: true
reranker_mining_certainty: 0.98
reranker_hardest_share: 0.6
reranker_negatives: 3
reranker_near_misses: 1
reranker_learning_rate: 1.5e-4
reranker_warmup_steps: 0.1
reranker_num_train_epochs: 2
reranker_per_device_train_batch_size: 4
reranker_dropout: 0
