format: 1
name: Starfield Vocalist
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Bard]
power: "3"
toughness: "4"
keywords: [Warp]
text: |-
  If a permanent entering the battlefield causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
  Warp {1}{U}
