format: 1
name: "Zaxara, the Exemplary"
mana_cost: "{1}{B}{G}{U}"
colors: [blue, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Nightmare, Hydra]
power: "2"
toughness: "3"
keywords: [Deathtouch]
text: |-
  Deathtouch
  {T}: Add two mana of any one color.
  Whenever you cast a spell with {X} in its mana cost, create a 0/0 green Hydra creature token, then put X +1/+1 counters on it.
