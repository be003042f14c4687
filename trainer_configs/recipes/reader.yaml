# Fine-tunes the pre-trained reader. It needs no generator, and no download.
stages: [reader]

model: bundled-reader
learning_rate: 1.5e-4
warmup_steps: 0.1
per_device_train_batch_size: 8
replay_share: 0.1
tracked_share: 0.4
joined_turns: 0.3
