format: 1
name: Evangelize
mana_cost: "{4}{W}"
colors: [white]
types: [Sorcery]
keywords: [Buyback]
text: |-
  Buyback {2}{W}{W}
  Gain control of target creature of an opponent's choice they control.
