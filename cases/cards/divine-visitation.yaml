format: 1
name: Divine Visitation
mana_cost: "{3}{W}{W}"
colors: [white]
types: [Enchantment]
text: |-
  If one or more creature tokens would be created under your control, that many 4/4 white Angel creature tokens with flying and vigilance are created instead.
