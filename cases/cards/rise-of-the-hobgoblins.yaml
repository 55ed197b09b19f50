format: 1
name: Rise of the Hobgoblins
mana_cost: "{R/W}{R/W}"
colors: [white, red]
types: [Enchantment]
text: |-
  When this enchantment enters, you may pay {X}. If you do, create X 1/1 red and white Goblin Soldier creature tokens.
  {R/W}: Red creatures and white creatures you control gain first strike until end of turn.
