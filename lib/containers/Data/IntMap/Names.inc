#define NAME "IntMap"
#define MAP IntMap
#define MAP2 IntMap
#define KEY Key
#define KEY2 Key
#define KEYS IntSet
#define PARAMETER
#define ORD
#define ORD2
#define EQ_
#define ALSO(c)
#define ALSO_ORD
#define ONLY(c) ()
