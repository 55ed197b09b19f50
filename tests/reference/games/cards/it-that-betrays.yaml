format: 1
name: It That Betrays
mana_cost: "{12}"
types: [Creature]
subtypes: [Eldrazi]
power: "11"
toughness: "11"
keywords: [Annihilator]
text: |-
  Annihilator 2
  Whenever an opponent sacrifices a nontoken permanent, put that card onto the battlefield under your control.
