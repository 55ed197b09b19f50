format: 1
name: Decree of Justice
mana_cost: "{X}{X}{2}{W}{W}"
colors: [white]
types: [Sorcery]
keywords: [Cycling]
text: |-
  Create X 4/4 white Angel creature tokens with flying.
  Cycling {2}{W}
  When you cycle this card, you may pay {X}. If you do, create X 1/1 white Soldier creature tokens.
