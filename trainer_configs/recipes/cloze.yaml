# BREAK's cloze format, made to work with little data on a CPU.
stages: [generator, reranker]

model: google-t5/t5-small
state_format: cloze
substitute_values: true
learning_rate: 5e-4
train_turns: 8000
max_validations: 2
per_device_train_batch_size: 16
dropout: 0.1
num_beams: 10

# It has read many names and refused offers, which a small corpus cannot teach a plain encoder.
reranker_model: bundled-reader
reranker_learning_rate: 2e-4
reranker_warmup_steps: 0.08
reranker_train_turns: 14000
reranker_per_device_train_batch_size: 8
reranker_dropout: 0
