format: 1
name: Rose Tyler
mana_cost: "{1}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human]
power: "2"
toughness: "2"
keywords: [Bad Wolf, Doctor's companion]
text: |-
  Rose Tyler gets +1/+1 for each time counter on it.
  Bad Wolf — Whenever Rose Tyler attacks, put a time counter on it for each suspended card you own and each other permanent you control with a time counter on it.
  Doctor's companion
