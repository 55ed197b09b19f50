format: 1
name: Sleep
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Sorcery]
text: |-
  Tap all creatures target player controls. Those creatures don't untap during that player's next untap step.
