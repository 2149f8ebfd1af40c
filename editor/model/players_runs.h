#pragma once

#include "background_job.h"
#include "ghost.h"
#include "workspace.h"

namespace kekkai {

/// Replays that players have sent, and where they went in the current level. A level keeps its routes as it is edited.
class PlayersRuns : public QObject {
    Q_OBJECT

public:
    struct Route {
        QString file; ///< Its name alone.
        Ghost ghost;

        /// It was saved in mid-level.
        bool isLeft() const { return !ghost.clearedAt && !ghost.isOver; }
    };

    explicit PlayersRuns(Workspace& workspace);

    /// Whether it is a folder or a replay.
    static bool takes(const QString& path);
    /// In place of any before. Gives why each file that seemed to be a replay could not be read.
    QStringList open(const QStringList& paths);
    void forget();

    bool isEmpty() const { return m_runs->empty(); }
    std::span<const Route> routes() const;
    /// For the canvas. Empty with no runs.
    QString summary() const;

Q_SIGNALS:
    void changed();

private:
    struct Run {
        QString file;
        Replay replay;
    };

    void trace();

    Workspace& m_workspace;
    std::shared_ptr<const std::vector<Run>> m_runs = std::make_shared<const std::vector<Run>>();
    std::map<const Document*, std::vector<Route>> m_routes;
    BackgroundJob m_tracing;
};

} // namespace kekkai
