format: 1
name: Ghor-Clan Rampager
mana_cost: "{2}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
keywords: [Bloodrush, Trample]
text: |-
  Trample
  Bloodrush — {R}{G}, Discard this card: Target attacking creature gets +4/+4 and gains trample until end of turn.
