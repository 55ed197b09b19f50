format: 1
name: Unfinished Business
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Sorcery]
text: |-
  Return target creature card from your graveyard to the battlefield, then return up to two target Aura and/or Equipment cards from your graveyard to the battlefield attached to that creature.
