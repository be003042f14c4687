# A new reader on an encoder of some fifty languages, for chats that are not in English.
stages: [reader]

model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
learning_rate: 2e-4
warmup_steps: 0.1
per_device_train_batch_size: 8
replay_share: 0.1
tracked_share: 0.4
joined_turns: 0.3
