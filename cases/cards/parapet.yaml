format: 1
name: Parapet
mana_cost: "{1}{W}"
colors: [white]
types: [Enchantment]
text: |-
  You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step.
  Creatures you control get +0/+1.
