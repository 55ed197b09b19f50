format: 1
name: Callous Sell-Sword
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Human, Soldier]
power: "2"
toughness: "2"
text: |-
  This creature enters with a +1/+1 counter on it for each creature that died under your control this turn.
layout: adventure
back:
  name: Burn Together
  mana_cost: "{R}"
  colors: [red]
  types: [Sorcery]
  subtypes: [Adventure]
  text: |-
    Target creature you control deals damage equal to its power to any other target. Then sacrifice it.
