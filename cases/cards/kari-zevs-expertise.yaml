format: 1
name: Kari Zev's Expertise
mana_cost: "{1}{R}{R}"
colors: [red]
types: [Sorcery]
text: |-
  Gain control of target creature or Vehicle until end of turn. Untap it. It gains haste until end of turn.
  You may cast a spell with mana value 2 or less from your hand without paying its mana cost.
