format: 1
name: Ashen Powder
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Sorcery]
text: |-
  Put target creature card from an opponent's graveyard onto the battlefield under your control.
