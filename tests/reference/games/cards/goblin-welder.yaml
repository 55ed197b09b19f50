format: 1
name: Goblin Welder
mana_cost: "{R}"
colors: [red]
types: [Creature]
subtypes: [Goblin, Artificer]
power: "1"
toughness: "1"
text: |-
  {T}: Choose target artifact a player controls and target artifact card in that player's graveyard. If both targets are still legal as this ability resolves, that player simultaneously sacrifices the artifact and returns the artifact card to the battlefield.
