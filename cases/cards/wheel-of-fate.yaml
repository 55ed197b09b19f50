format: 1
name: Wheel of Fate
colors: [red]
types: [Sorcery]
keywords: [Suspend]
text: |-
  Suspend 4—{1}{R}
  Each player discards their hand, then draws seven cards.
