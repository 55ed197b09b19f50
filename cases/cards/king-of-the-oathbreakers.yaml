format: 1
name: King of the Oathbreakers
mana_cost: "{2}{W}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Noble]
power: "3"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Whenever King of the Oathbreakers or another Spirit you control becomes the target of a spell, it phases out.
  Whenever King of the Oathbreakers or another Spirit you control phases in, create a tapped 1/1 white Spirit creature token with flying.
