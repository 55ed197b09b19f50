format: 1
name: Primal Surge
mana_cost: "{8}{G}{G}"
colors: [green]
types: [Sorcery]
text: |-
  Exile the top card of your library. If it's a permanent card, you may put it onto the battlefield. If you do, repeat this process.
