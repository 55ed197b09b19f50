format: 1
name: Spelunking
mana_cost: "{2}{G}"
colors: [green]
types: [Enchantment]
text: |-
  When this enchantment enters, draw a card, then you may put a land card from your hand onto the battlefield. If you put a Cave onto the battlefield this way, you gain 4 life.
  Lands you control enter untapped.
