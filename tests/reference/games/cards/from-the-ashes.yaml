format: 1
name: From the Ashes
mana_cost: "{3}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Destroy all nonbasic lands. For each land destroyed this way, its controller may search their library for a basic land card and put it onto the battlefield. Then each player who searched their library this way shuffles.
