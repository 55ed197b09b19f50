format: 1
name: Keen-Eyed Curator
mana_cost: "{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Raccoon, Scout]
power: "3"
toughness: "3"
text: |-
  As long as there are four or more card types among cards exiled with this creature, it gets +4/+4 and has trample.
  {1}: Exile target card from a graveyard.
