# BREAK (Won et al., 2023). docs/methods.md lists our own choices and departures.
stages: [generator, reranker]

model: openai-community/gpt2
state_format: seq-full
# GPT-2's whole window. The room for the answer is taken off it.
max_input_tokens: 1024
# Not in the paper. With few different values to train on, GPT-2 misses or cuts unseen ones.
substitute_values: true
learning_rate: 5e-5
lr_scheduler_type: constant
num_train_epochs: 20
early_stopping_patience: 3
per_device_train_batch_size: 16
dropout: 0.1
num_beams: 50
tune_decoding: false

reranker_model: FacebookAI/roberta-base
reranker_kind: cross-encoder
# The generator is nearly always right on its own training text, and a title there can be memorised.
reranker_substitute_values: true
# A fresh sample in each epoch, so seven epochs see about as many negatives as the beams hold.
reranker_negatives: 7
reranker_learning_rate: 1e-5
reranker_lr_scheduler_type: constant
reranker_num_train_epochs: 50
reranker_early_stopping_patience: 7
# The paper's batch of 48, in parts that fit a small machine's memory.
reranker_per_device_train_batch_size: 12
reranker_gradient_accumulation_steps: 4
reranker_dropout: 0.1
