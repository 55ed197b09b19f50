format: 1
name: Murktide Regent
mana_cost: "{5}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Dragon]
power: "3"
toughness: "3"
keywords: [Delve, Flying]
text: |-
  Delve
  Flying
  This creature enters with a +1/+1 counter on it for each instant and sorcery card exiled with it.
  Whenever an instant or sorcery card leaves your graveyard, put a +1/+1 counter on this creature.
