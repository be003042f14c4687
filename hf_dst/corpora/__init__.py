"""Readers for corpora and users' own files."""

from hf_dst.corpora.corpus import Corpus
from hf_dst.corpora.records import dialogue_from_row
from hf_dst.corpora.services import Service, ServiceSlot
from hf_dst.corpora.sources import Source, open_corpus

__all__ = ["Corpus", "Service", "ServiceSlot", "Source", "dialogue_from_row", "open_corpus"]
