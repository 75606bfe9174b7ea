// The short names of nodes. A family is a primary and the replicas made for it: A, A2, A3. After Z comes AA.
#pragma once

#include <QString>

namespace model {

/// The first of a family has rank 1.
QString nodeName(int family, int rank);
/// -1 if this is not such a name.
int familyOf(const QString& name);

} // namespace model
