"""Trains the trackers and makes the predictions that table cells are measured on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import torch

import hf_dst
from hf_dst import distributed
from hf_dst.checkpoint.bundled import BUNDLED_GENERATOR
from hf_dst.checkpoint.file_names import REPORT_FILE
from hf_dst.data.dialogue import Dialogue
from hf_dst.data.prediction import TurnPrediction
from hf_dst.pipeline import DialogueStateTrackingPipeline, load_pipeline
from hf_dst.report import judge
from hf_dst.report.judged import Judged
from hf_dst.scoring import read_predictions
from hf_dst.training.recipes import Recipe, load_recipe
from pipelines.common import machine
from pipelines.common.corpora import TITLES, Corpora
from pipelines.common.predicting import digest, predict_into, save_predictions, tracker_digest
from pipelines.common.quick import Quick
from pipelines.common.script import write_text
from pipelines.papers.plan import Tracking, Training

_HARDWARE_SUFFIX = ".hardware.txt"
_SAMPLING_SETTINGS = ("domains", "exclude_domains", "train_fraction", "train_dialogues")


@dataclass(eq=False)
class Tracked:
    """A finished `Tracking`, which is the input of every measure.

    Attributes:
        dialogues: The labelled test dialogues.
        predictions: The file of predictions for them.
        pipeline: Loads the tracker, for the few measures that need the model itself.
        quick: Whether this is a rehearsal, in which such a measure may cut its work short.
    """

    dialogues: list[Dialogue]
    predictions: Path
    pipeline: Callable[[], DialogueStateTrackingPipeline]
    quick: bool = False

    @cached_property
    def judged(self) -> Judged:
        """The predictions compared with the labels, turn by turn."""
        return judge(self.dialogues, read_predictions(self.predictions), slots=())


class Run(NamedTuple):
    """One piece of work that is still to be done, as `--estimate` lists it."""

    work: str
    corpus: str
    size: str
    output: str


class Experiment(Tracking, ABC):
    """A `Tracking` that makes its predictions in its own way, not with the tracker's turn loop."""

    @abstractmethod
    def predict(self, lab: "Lab", seed: int) -> Iterable[TurnPrediction]:
        """Predict the test set's turns. Under a launcher, every process calls this."""

    def folder(self, lab: "Lab", seed: int) -> Path:
        """Where the predictions are kept. The name holds all that they depend on."""
        return lab.predictions_folder(self.training, seed)

    def own_training(self, lab: "Lab", seed: int) -> Run | None:
        """The training that `predict` still has to do, if any."""
        return None


class Lab:
    """Does each training and each decoding once, and keeps the outcome in a folder.

    Files are named after all that they depend on, so a killed script resumes, and a changed recipe
    is trained again. Under a launcher, every process must make the same calls in the same order.

    Args:
        folder: Where trackers and predictions are kept.
        corpora: The data.
        overrides: Training settings that apply over every recipe's.
        quick: Tiny models that replace the real ones, in a rehearsal.

    Example:
        ```python
        lab = Lab(Path("out"), Corpora(None), {}, None)
        greedy = Tracking(training("break-t5", "sim-m"), num_beams=1)
        lab.make(greedy, seed=1)
        joint_goal_accuracy(lab.tracked(greedy, 1))
        ```
    """

    def __init__(
        self, folder: Path, corpora: Corpora, overrides: Mapping[str, Any], quick: Quick | None
    ) -> None:
        self.corpora = corpora
        self._folder = folder
        self._overrides = overrides
        self._quick = quick
        self._load = lru_cache(1)(partial(load_pipeline, device=distributed.own_device(None)))
        self.recipe = lru_cache(None)(self._recipe)
        # Neighbouring cells read the same predictions. Few are cached, as 50 beams make them large.
        self.tracked = lru_cache(6)(self._tracked)

    def make(self, tracking: Tracking, seed: int) -> None:
        """Train and decode whatever a tracking still lacks.

        Args:
            tracking: The predictions that are wanted.
            seed: The seed of the training.
        """
        file = self._predictions(tracking, seed)
        if distributed.from_main(file.exists):
            return
        for training in tracking.training.chain():
            self._train(training, seed)
        if isinstance(tracking, Experiment):
            _note_hardware(file)
            save_predictions(file, tracking.predict(self, seed))
        else:
            self.decode(tracking, seed, self.test_set(tracking))

    def decode(self, tracking: Tracking, seed: int, dialogues: Sequence[Dialogue]) -> Path:
        """Track dialogues with a trained tracker, unless that has been done.

        Args:
            tracking: The tracker and its number of beams.
            seed: The seed that it was trained with.
            dialogues: From any split of the tracking's corpus.

        Returns:
            The file of predictions.
        """
        options: dict[str, Any] = {"num_beams": self._beams(tracking)}
        if tracking.training.bundled and tracking.num_beams:
            options["rerank"] = False  # a search of given width is the generator's alone
        load = self._reranking_alone if tracking.reranker_alone else self.pipeline
        pipeline = partial(load, tracking.training, seed)
        file = self._decoded(tracking, seed, dialogues)
        if not distributed.from_main(file.exists):
            _note_hardware(file)
        return predict_into(file, pipeline, dialogues, **options)

    def pending(self, trackings: Iterable[Tracking], seeds: Sequence[int]) -> list[Run]:
        """List the work that `make` would do, without doing any.

        Args:
            trackings: The predictions that are wanted.
            seeds: The seeds of the trainings.

        Returns:
            The runs in order. One that several trackings share is listed once.
        """
        runs: list[Run | None] = []
        for tracking in dict.fromkeys(trackings):
            for seed in seeds:
                if (file := self._predictions(tracking, seed)).exists():
                    continue
                for training in tracking.training.chain():
                    folder = self._tracker_folder(training, seed)
                    if not training.bundled and not (folder / REPORT_FILE).exists():
                        runs.append(self.training_run(training, seed, folder))
                if isinstance(tracking, Experiment):
                    runs.append(tracking.own_training(self, seed))
                work = f"Track, beams: {self._beams(tracking) or 'default'}"
                size = f"{len(self.test_set(tracking)):,} dialogues"
                title = TITLES[tracking.training.corpus]
                runs.append(Run(work, title, size, str(file.relative_to(self._folder))))
        return list(dict.fromkeys(filter(None, runs)))

    def training_run(self, training: Training, seed: int, folder: Path) -> Run:
        """Describe a training into `folder`, with the settings that draw a sample of its data."""
        corpus, recipe = self.corpora.trained_on(training.corpus), self.recipe(training, seed)
        size = f"{len(self.corpora.read(corpus, 'train')):,} dialogues"
        for name in _SAMPLING_SETTINGS:
            if value := recipe.settings.get(name):
                size += f", {name}={','.join(value) if isinstance(value, tuple) else value}"
        output = str(folder.relative_to(self._folder))
        part = "" if recipe.settings.get("train_generator", True) else "'s re-ranker"
        return Run(f"Train {recipe.name}{part}, seed {seed}", TITLES[corpus], size, output)

    def hardware(self, tracking: Tracking, seed: int) -> str:
        """The hardware that made a tracking's predictions."""
        return self._predictions(tracking, seed).with_suffix(_HARDWARE_SUFFIX).read_text("utf-8")

    def test_set(self, tracking: Tracking) -> list[Dialogue]:
        """The dialogues that a tracking is scored on."""
        return self.corpora.test(tracking.training.corpus, tracking.domain)

    def pipeline(self, training: Training, seed: int) -> DialogueStateTrackingPipeline:
        """Load a trained tracker. The last one stays in memory."""
        if training.bundled:
            return self._bundled
        return self._load(str(self._tracker_folder(training, seed)))

    def predictions_folder(self, training: Training, seed: int) -> Path:
        """The folder of a tracker's predictions. The bundled one's are the same for every seed."""
        name = self._bundled_name if training.bundled else self._tracker_folder(training, seed).name
        return self._folder / "predictions" / name

    @cached_property
    def _bundled(self) -> DialogueStateTrackingPipeline:
        return self._load(self._quick.tracker("update") if self._quick else BUNDLED_GENERATOR)

    @cached_property
    def _bundled_name(self) -> str:
        return f"bundled-{tracker_digest(self._bundled)}"

    def _reranking_alone(self, training: Training, seed: int) -> DialogueStateTrackingPipeline:
        """A trained tracker, with all the weight on its re-ranker."""
        loaded = self.pipeline(training, seed)
        decoding = loaded.checkpoint.config.decoding.replace(reranker_weight=1.0)
        checkpoint = loaded.checkpoint.with_settings(decoding=decoding)
        return DialogueStateTrackingPipeline(checkpoint, device=loaded.device)

    def _train(self, training: Training, seed: int) -> None:
        folder = self._tracker_folder(training, seed)
        if training.bundled or distributed.from_main((folder / REPORT_FILE).exists):
            return
        corpus = self.corpora.trained_on(training.corpus)
        data = {split: self.corpora.read(corpus, split) for split in ("train", "validation")}
        settings = self._settings(training, seed)
        if training.start:
            settings["model"] = self._tracker_folder(training.start, seed)
        hf_dst.train(data, folder, training.recipe, **settings)

    def _tracked(self, tracking: Tracking, seed: int) -> Tracked:
        pipeline = partial(self.pipeline, tracking.training, seed)
        file = self._predictions(tracking, seed)
        return Tracked(self.test_set(tracking), file, pipeline, quick=self._quick is not None)

    def _recipe(self, training: Training, seed: int) -> Recipe:
        return load_recipe(training.recipe, self._settings(training, seed))

    def _settings(self, training: Training, seed: int) -> dict[str, Any]:
        settings = dict(training.settings) | {"seed": seed}
        recipe = load_recipe(training.recipe, settings).settings
        # An override such as `reranker_model` must not add a re-ranker to a recipe that has none.
        reranks = recipe.get("reranker_model")
        settings |= {k: v for k, v in self._overrides.items() if reranks or "reranker_" not in k}
        return self._quick.settings(recipe) | settings if self._quick else settings

    def _tracker_folder(self, training: Training, seed: int) -> Path:
        training = replace(training, corpus=self.corpora.trained_on(training.corpus))
        recipe = self.recipe(training, seed)
        start = training.start and self._tracker_folder(training.start, seed).name
        reranks = "reranker" in recipe.stages
        used = {k: v for k, v in recipe.settings.items() if reranks or "reranker_" not in k}
        key = digest([hf_dst.__version__, used, start])
        name = f"{recipe.name}-{training.corpus}-seed-{seed}-{key}"
        return self._folder / "trackers" / name

    def _predictions(self, tracking: Tracking, seed: int) -> Path:
        file = self._decoded(tracking, seed, self.test_set(tracking))
        if isinstance(tracking, Experiment):
            return tracking.folder(self, seed) / f"{file.stem}-{digest(tracking)}.jsonl"
        return file

    def _decoded(self, tracking: Tracking, seed: int, dialogues: Sequence[Dialogue]) -> Path:
        ids = digest([dialogue.id for dialogue in dialogues])
        search = f"{self._beams(tracking) or 'default'}{'-alone' * tracking.reranker_alone}"
        name = f"{tracking.training.corpus}-beams-{search}-{ids}.jsonl"
        return self.predictions_folder(tracking.training, seed) / name

    def _beams(self, tracking: Tracking) -> int | None:
        beams = tracking.num_beams
        if beams and tracking.training.bundled:  # so that `--set num_beams` narrows its search
            return min(beams, int(self.recipe(tracking.training, 1).settings["num_beams"]))
        return min(beams, self._quick.BEAMS) if beams and self._quick else beams


def _note_hardware(predictions: Path) -> None:
    """Kept beside the predictions, as their table may later be written on another machine."""
    about = machine.describe(torch.get_num_threads())
    device = about["gpu"] or f"{about['threads']} thread(s) of {about['cpu']}"
    text = f"{distributed.size()} × {device}" if distributed.size() > 1 else str(device)
    distributed.from_main(partial(write_text, predictions.with_suffix(_HARDWARE_SUFFIX), text))
