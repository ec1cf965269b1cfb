#define NAME "Map"
#define MAP Map k
#define MAP2 Map j
#define KEY k
#define KEY2 j
#define KEYS Set k
#define PARAMETER k
#define ORD Ord k =>
#define ORD2 Ord j =>
#define EQ_ Eq k =>
#define ALSO(c) , c k
#define ALSO_ORD , Ord k
#define ONLY(c) c k
