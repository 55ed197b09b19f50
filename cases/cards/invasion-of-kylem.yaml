format: 1
name: Invasion of Kylem
mana_cost: "{2}{R}{W}"
colors: [white, red]
types: [Battle]
subtypes: [Siege]
text: |-
  When this Siege enters, up to two target creatures each get +2/+0 and gain vigilance and haste until end of turn.
layout: transform
back:
  name: Valor's Reach Tag Team
  colors: [white, red]
  types: [Sorcery]
  text: |-
    Create two 3/2 red and white Warrior creature tokens with "Whenever this token and at least one other creature token attack, put a +1/+1 counter on this token."
defense: "5"
