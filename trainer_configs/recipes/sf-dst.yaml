# SF-DST (Lee and Lee, 2022). The learning rate, dropout and the feeding schedule are our choice.
model: google-t5/t5-small
state_format: question
fed_state: predicted
auxiliary_weight: 0.7
optim: adafactor
learning_rate: 7e-4
warmup_steps: 0.05
dropout: 0
num_train_epochs: 5
early_stopping_patience: 2
per_device_train_batch_size: 16
num_beams: 1
