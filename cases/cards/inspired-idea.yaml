format: 1
name: Inspired Idea
mana_cost: "{2}{U}"
colors: [blue]
types: [Sorcery]
keywords: [Cleave]
text: |-
  Cleave {3}{U}{U}
  Draw three cards. [Your maximum hand size is reduced by three for the rest of the game.]
