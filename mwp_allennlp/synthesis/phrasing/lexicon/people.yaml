lexicon:
  person: |
    name; he; his; him
    (Maria|Ana|Emma|Olivia|Priya|Mei|Aisha|Sofia|Hannah|Grace|Lucy|Zoe|Chloe|Fatima|Nina|Rosa|Keisha|Lena|Sara|Julia|Amy|Beth|Carla|Dana|Elena|Farah|Gina|Holly|Isabel|Jane|Kate|Laura|Maya|Nora|Paula|Rita|Tina|Uma|Vera|Wendy|Yuki|Zara|Mary|Susan|Lisa|Emily|Jill|Alice|Megan|Tanya|Leah|Imani|Noor|Ruby|Ella|Mia|Lily|Ava|Anika|Jenny); she; her; her
    (Tom|Ben|Liam|Noah|Raj|Wei|Omar|Carlos|Jack|Ethan|Luis|Sam|Max|Ali|Ivan|Diego|Jamal|Leo|Peter|David|Adam|Bob|Colin|Dan|Eric|Felix|Greg|Henry|Ian|John|Kevin|Luke|Mark|Nick|Oscar|Paul|Ravi|Steve|Tim|Victor|Will|Yusuf|Zack|Mike|Joe|Bill|Andre|Kofi|Hiro|Mateo|Arjun|Tariq|Owen|Jake|Ryan|Tyler|Marco|Josh|Dev|Kenji); he; his; him
  adult: |
    name; he; his; him
    (Mrs.|Ms.|Mrs|Miss) (Lee|Patel|Garcia|Smith|Chen|Okafor|Brown|Novak|Khan|Rivera|Nguyen|Clark|Tanaka|Green); she; her; her
    (Mr.|Mr|Dr.) (Jones|Singh|Lopez|Miller|Wong|Adams|Kim|Rossi|Hassan|Baker|Diaz|Cohen|Turner|Park); he; his; him
    2* (Linda|Karen|Teresa|Monica|Angela|Denise|Helen|Sandra|Rachel|Naomi|Joan|Carmen|Sunita|Irene); she; her; her
    2* (Robert|George|Frank|Martin|Hector|Walter|Simon|Roger|Ahmed|Philip|Howard|Sanjay|Pedro|Alan); he; his; him
