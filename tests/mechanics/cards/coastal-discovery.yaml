format: 1
name: Coastal Discovery
mana_cost: "{3}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Awaken]
text: |-
  Draw two cards.
  Awaken 4—{5}{U}
