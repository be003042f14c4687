"""Which progress bars a command shows."""


def hide_weight_bars() -> None:
    """Loading and saving take a moment, and their bars would break up those that matter."""
    from transformers.utils.logging import set_tqdm_hook

    set_tqdm_hook(lambda make, args, options: make(*args, **{**options, "disable": True}))
