"""A checkpoint's upload, in one commit."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import CommitInfo, CommitOperationAdd, CommitOperationDelete, HfApi

from hf_dst.checkpoint.file_names import (
    CARD_FILE,
    PIPELINE_TAG,
    REPORT_FILE,
    has_own_readme,
    is_card,
    is_generated_card,
    is_model_file,
)
from hf_dst.hub.card import model_card
from hf_dst.hub.contents import Contents, shared_files
from hf_dst.hub.own_card import with_pipeline_tag, without_private_values
from hf_dst.hub.permissions import check_access, hub_errors, public_repository
from hf_dst.hub.stored import StoredCheckpoint


def push(
    folder: str | Path,
    repo_id: str,
    *,
    private: bool | None = True,
    token: str | bool | None = None,
    as_adapter: bool = False,
    commit_message: str | None = None,
) -> CommitInfo:
    """Upload a checkpoint in one commit, in place of any that the repository holds.

    Only the files that loading needs are uploaded, with a model card and the training scores. Local
    paths, and stored values that may be private, are left out.

    Args:
        folder: The checkpoint's folder, or a bundled tracker's name.
        repo_id: The repository, such as `owner/my-tracker`. It is created if need be.
        private: Only False allows a push to a public repository.
        token: A Hub token. None uses the one that is logged in.
        as_adapter: Upload only the LoRA weights, without what the base models provide.
        commit_message: Replaces the default message.

    Returns:
        The commit.

    Raises:
        InputError: If the checkpoint is damaged, or the Hub refuses the push.

    Example:
        ```python
        from hf_dst import hub

        commit = hub.push("my-tracker", "owner/my-tracker")
        print(commit.commit_url)
        ```
    """
    private, folder = private is not False, _named(folder)
    stored = StoredCheckpoint.read(folder)
    repo_id = check_access(repo_id, token, private=private)
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        card = _own_card(folder, stored) or model_card(stored, repo_id)
        if not as_adapter and not all(network.is_whole for network in stored.networks):
            stored = _merged(folder, scratch / "merged", token)
        files = shared_files(stored, repo_id, as_adapter) | {CARD_FILE: card}
        api = HfApi(token=token)
        with hub_errors(repo_id):
            api.create_repo(repo_id, private=private, exist_ok=True)
            repository = api.model_info(repo_id)
            if private and not repository.private:  # someone may have made it since the check
                raise public_repository(repo_id)
            present = api.list_repo_files(repo_id, revision=repository.sha)
            if CARD_FILE in present and is_generated_card(card):
                fetched = api.hf_hub_download(
                    repo_id, CARD_FILE, revision=repository.sha, cache_dir=scratch
                )
                if not is_generated_card(theirs := Path(fetched).read_bytes()):
                    _say(f"The repository's {CARD_FILE} is your own: it stays, and is not renewed.")
                    files[CARD_FILE] = _fit_to_share(theirs, stored)
                    if files[CARD_FILE] == theirs:
                        del files[CARD_FILE]
            _announce(stored, files, repo_id, bool(repository.private))
            return api.create_commit(
                repo_id,
                _operations(files, present),
                commit_message=commit_message or "Upload a dialogue state tracker",
                parent_commit=repository.sha,  # fail if another push came in between
            )


def _named(folder: str | Path) -> Path:
    if not str(folder).startswith("bundled"):  # saves importing the models
        return Path(folder)
    from hf_dst.checkpoint.checkpoint import locate

    return Path(locate(folder).name)


def _merged(folder: Path, target: Path, token: str | bool | None) -> StoredCheckpoint:
    """Write a copy with whole, float weights. Only this step needs the models."""
    from hf_dst.checkpoint.checkpoint import Checkpoint
    from hf_dst.checkpoint.location import Location

    Checkpoint.load(Location(str(folder), access={"token": token})).write(target)
    return StoredCheckpoint.read(target)


def _own_card(folder: Path, stored: StoredCheckpoint) -> bytes | None:
    if not has_own_readme(folder):
        return None
    content = (folder / CARD_FILE).read_bytes()
    if is_card(content):
        _say(f"Your own {CARD_FILE} goes up.")
        return _fit_to_share(content, stored)
    _say(f"Your {CARD_FILE} stays here: it has no model card's metadata.")
    return None


def _fit_to_share(card: bytes, stored: StoredCheckpoint) -> bytes:
    cleaned = without_private_values(card, stored.config.state_schema)
    if cleaned != card:
        _say("The training labels that it lists are left out.")
    tagged = with_pipeline_tag(cleaned)
    if b"pipeline_tag" not in tagged:
        _say(f"Add `pipeline_tag: {PIPELINE_TAG}` to its metadata, or the Hub infers a wrong task.")
    return tagged


def _operations(
    files: Contents, present: list[str]
) -> list[CommitOperationAdd | CommitOperationDelete]:
    stale = [p for p in present if p not in files and (is_model_file(p) or p == REPORT_FILE)]
    return [
        *map(CommitOperationDelete, stale),
        *(CommitOperationAdd(path, content) for path, content in files.items()),
    ]


def _announce(stored: StoredCheckpoint, files: Contents, repo_id: str, private: bool) -> None:
    slots = stored.config.state_schema.slots
    values = sum(len({*s.values, *s.known_values, *s.aliases, *s.training_values}) for s in slots)
    _say(
        f"Uploading {len(files)} files to {repo_id}, which is {'private' if private else 'public'}."
        f" The schema's value lists go up too: {values:,} values that the schema declares or that"
        " are common."
    )
    if withheld := sum(len(slot.withheld_values) for slot in slots):
        _say(
            f"{withheld:,} stored values may be private, and are left out. The pushed tracker may "
            "spell or rank those differently; training it again keeps the ones that recur."
        )


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
