format: 1
name: Make Your Own Luck
mana_cost: "{3}{G}{U}"
colors: [blue, green]
types: [Sorcery]
keywords: [Plot]
text: |-
  Look at the top three cards of your library. You may exile a nonland card from among them. If you do, it becomes plotted. Put the rest into your hand.
