# The previous state and the last utterances in, the changes out: every turn costs the same.
model: google-t5/t5-small
state_format: update
fed_state: predicted
history_utterances: 4
substitute_values: true
learning_rate: 7e-4
warmup_steps: 0.05
train_turns: 10000
max_validations: 5
per_device_train_batch_size: 16
dropout: 0
num_beams: 5
