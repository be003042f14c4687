"""Names, towns and foods that MultiWOZ lacks, so that the tracker learns to copy unseen values."""

import random
from pathlib import Path
from string import capwords

import yaml

from hf_dst.training.augmentation.invented_values import ValueInventor

PLACES = Path(__file__).with_name("places.yaml")
_REAL_PLACES = 0.75
_TOWNS = """aberdeen, amsterdam, austin, bath, berlin, boston, bradford, brighton, bristol temple
meads, cardiff central, carlisle, chicago, coventry, crewe, denver, derby, dover, dublin, dundee,
durham, edinburgh waverley, exeter, gatwick airport, glasgow, grand central, heathrow, hull,
inverness, ipswich, leeds, lincoln, lisbon, liverpool lime street, london, london bridge, london
euston, london paddington, los angeles, luton, madrid, manchester piccadilly, milan, milton keynes,
montreal, munich, new york, newcastle, nottingham, oslo, oxford, paris, penzance, plymouth, prague,
preston, reading, rome, san diego, seattle, sheffield, st albans, stoke on trent, swansea, swindon,
sydney, tokyo, toronto, vienna, warsaw, wigan, winchester, york, zurich"""
_FOODS = """argentinian, bangladeshi, burgers, burmese, cajun, cambodian, colombian, curry,
czech, dim sum, dutch, egyptian, ethiopian, filipino, finnish, fish and chips, georgian, ghanaian,
gluten free, hawaiian, iranian, israeli, kenyan, mongolian, nepalese, nigerian, noodles, norwegian,
pakistani, pasta, peruvian, pizza, ramen, sichuan, soul food, steak, sushi, syrian, taiwanese,
tapas, tex mex, tibetan, tunisian, ukrainian, vegan"""
_PATTERNS = {
    "hotel": """{0} hotel, {0} hotel, hotel {0}, {0} {1} hotel, {0} inn, {0} guest house, {0} lodge,
    {0} {1} guest house, {0} house, {0}s bed and breakfast, {0} suites, {0} {1}, {0}, {0} arms,
    {0} manor, grand {0}, {0} {town}, {0} hostel, {0} resort and spa, {0} plaza""",
    "restaurant": """{0}, {0}, {0} {1}, {0} {1}, {0}s, cafe {0}, café {0}, {0} kitchen, {0} bistro,
    la {0}, el {0}, chez {0}, casa {0}, {0} and {1}, {0} grill, {0} {1} restaurant, {0}s diner,
    {0} palace, {0} garden, trattoria {0}, {0} {1} bar, house of {0}, {0} {number}""",
    "attraction": """{0} museum, museum of {0} {1}, {0} college, {0} park, {0} gallery, {0} theatre,
    {0} {1} centre, saint {0}s church, {0} castle, {0} cinema, club {0}, {0} {1}, {0}, {0} zoo,
    {town} cathedral, {0} hall, {0} gardens, {town} {0} pool, {0} tower, {0} {1} gallery""",
    "taxi": """{number} {0} road, {number} {0} street, {0} station, {town} airport, {0} square,
    {0} hospital, {town} station, {0} {1}""",
}


def _listed(text: str) -> list[str]:
    return [" ".join(entry.split()) for entry in text.split(",")]


class Inventions:
    """Draws values that MultiWOZ lacks.

    Args:
        inventor: The source of made-up words.
    """

    def __init__(self, inventor: ValueInventor) -> None:
        self._inventor = inventor
        self._towns, self._foods = _listed(_TOWNS), _listed(_FOODS)
        self._patterns = {domain: _listed(text) for domain, text in _PATTERNS.items()}
        self._places: dict[str, list[str]] = yaml.load(PLACES.read_bytes(), yaml.CBaseLoader)
        self._places["taxi"] = [name for names in self._places.values() for name in names]

    def value(self, group: str, rng: random.Random) -> str:
        """A value for a group of slots, as `values.group_of` names it."""
        if group in self._patterns:
            return self._name(group, rng)
        return self._town(rng) if group == "town" else self._food(rng)

    def _name(self, domain: str, rng: random.Random) -> str:
        """A real or made-up name of a hotel, restaurant or attraction, or a place for a taxi."""
        if rng.random() < _REAL_PLACES:
            return capwords(rng.choice(self._places[domain]))
        words = self._inventor.word(rng), self._inventor.word(rng)
        pattern = rng.choice(self._patterns[domain])
        return pattern.format(*words, town=rng.choice(self._towns), number=rng.randint(1, 99))

    def _town(self, rng: random.Random) -> str:
        """A town or a station, mostly a real one."""
        if rng.random() < 0.7:
            return rng.choice(self._towns)
        ending = rng.choice(
            ("", "", "ton", "ford", "ham", "bury", "ville", " junction", " parkway")
        )
        return self._inventor.word(rng) + ending

    def _food(self, rng: random.Random) -> str:
        """A kind of food, mostly a real one."""
        if rng.random() < 0.8:
            return rng.choice(self._foods)
        return self._inventor.word(rng) + rng.choice(("ian", "ese", "ish", ""))
