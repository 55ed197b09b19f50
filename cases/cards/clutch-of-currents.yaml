format: 1
name: Clutch of Currents
mana_cost: "{U}"
colors: [blue]
types: [Sorcery]
keywords: [Awaken]
text: |-
  Return target creature to its owner's hand.
  Awaken 3—{4}{U}
