"""Ways to say what MultiWOZ's users, who followed a written goal, hardly ever say.

`{}` is a value, `{old}` the one it replaces and `{slot}` a slot's everyday name. `|` separates.
"""

REQUESTS = "||||i need|i want|find me|looking for|book|get me|can i get|we would like|need|hi,"
NOUNS = {
    "attraction": "something to do|an attraction|some where to visit|things to see",
    "hotel": "a hotel|a hotel|a room|a place to stay|some where to stay|hotel",
    "restaurant": "a restaurant|a table|a table|some where to eat|dinner|restaurant",
    "taxi": "a taxi|a cab|taxi|a ride",
    "train": "a train|a train|train|train tickets|the train",
}
VALUES = {
    "area": "in the {}|in the {}|{} side|in the {} of town|{} area",
    "pricerange": "{}|something {}|{} price range|keep it {}",
    "book day": "on {}|for {}|{}|this {}",
    "hotel-book day": "from {}|from {}|on {}|starting {}|checking in {}|arriving {}",
    "day": "on {}|for {}|{}|this {}",
    "book people": "for {}|for {}|for {} people|{} people|{} of us|{} adults|party of {}",
    "train-book people": "for {}|{} tickets|{} seats|for {} people",
    "book stay": "{} nights|for {} nights|staying {} nights",
    "book time": "at {}|at {}|{}|around {}|for {}",
    "stars": "{} stars|with {} stars|{} star",
    "food": "serving {} food|{} food|{}|that does {}",
    "name": "at {}|at the {}|called {}",
    "type": "a {}|maybe a {}|ideally a {}",
    "departure": "from {}|from {}|leaving {}|out of {}",
    "destination": "to {}|to {}|going to {}|into {}",
    "leaveat": "at {}|leaving at {}|after {}|departing {}",
    "arriveby": "by {}|arriving by {}|to get there by {}|arrive before {}",
    "internet=yes": "with wifi|with internet|wifi included",
    "parking=yes": "with parking|with free parking|parking included",
}
ADJECTIVES = {"pricerange": "{}", "stars": "{} star", "food": "{}"}
SLOTS = {
    "area": "area|location|part of town",
    "pricerange": "price|price range|budget",
    "stars": "star rating|rating",
    "food": "food|cuisine",
    "internet": "wifi|internet",
    "parking": "parking",
    "type": "type",
    "leaveat": "departure time",
    "arriveby": "arrival time",
}
QUESTIONS = {
    "area": "which area?|what part of town would you like?|where would you like to be?",
    "pricerange": "what price range?|do you have a budget in mind?",
    "book day": "which day?|for what day?|when would that be?",
    "day": "which day?|what day are you travelling?",
    "book people": "for how many?|how many people?|how many are in your party?",
    "book stay": "how many nights?|for how long?",
    "book time": "what time?|at what time would you like the table?",
    "stars": "how many stars?|what star rating would you like?",
    "food": "what kind of food?|which cuisine would you like?",
    "departure": "where from?|where are you leaving from?",
    "destination": "where to?|where are you going?",
    "leaveat": "when do you want to leave?|what time would you like to depart?",
    "arriveby": "when do you need to arrive?|by what time should you be there?",
}
ANSWERS = "{}|{}|{}, please|{} would be good|let us say {}|probably {}|{} thanks"
REPLIES = (
    "sure.|ok, anything else?|got it.|let me look.|certainly. shall i book it?|noted. is that all?"
    "|i have a few options for you.|1 moment, please.|no problem."
)
CORRECTIONS = (
    "make that {}|make it {}|actually, {}|sorry, i meant {}|no wait, {}|change that to {}"
    "|{} instead, please|can we do {} instead?|oops, {}|on second thought, {}"
)
CONTRASTS = "{new}, not {old}|{new} rather than {old}|not {old}, {new}|{new} instead of {old}"
COUNTED = {"book people": "{} people|{} of us", "book stay": "{} nights", "stars": "{} stars"}
INDIFFERENCE = (
    "i do not mind|any is fine|does not matter|no preference|whatever|i do not care|either way"
    "|not fussy|up to you"
)
INDIFFERENT_TO = (
    "any {slot} is fine|any {slot} will do|i do not mind the {slot}|the {slot} does not matter"
    "|i do not care about the {slot}|no preference on {slot}|any {slot}"
)
WITHDRAWALS = "forget the {slot}|forget what i said about the {slot}|remove the {slot}"
OFFERS = "how about {}?|i recommend the {}.|there is {}. would that do?|{} would suit you.|try {}."
ACCEPTANCES = "yes, that 1|that 1|sounds good|yes please|perfect|ok, i will take it|great, book it"
REFUSALS = "no, not that 1|anything else?|no thanks, another 1 please|what else is there?"
SAME = "the same {what} as my {domain}|the same {what} as the {domain}|same {what}"
TAXI_BETWEEN = "from the {0} to the {1}|from my {0} to the {1}|to the {1} from the {0}"
